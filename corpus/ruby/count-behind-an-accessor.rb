require "openai"

CLIENT = OpenAI::Client.new

class Desk
  attr_accessor :faults

  def initialize
    @faults = 0
  end

  def ask(parameters)
    CLIENT.chat(parameters: parameters) # expect: info
  rescue Faraday::Error
    self.faults += 1
    retry if faults < 3
  end
end
