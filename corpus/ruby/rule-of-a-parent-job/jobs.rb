class DraftJob < ModelJob
  def perform(body)
    OpenAI::Client.new(access_token: key).chat(parameters: body) # expect: warning "Active Job"
  end
end

class TitleJob < ApplicationJob
  def perform(body)
    OpenAI::Client.new(access_token: key).chat(parameters: body)
  end
end
