require "anthropic"

CLAUDE = Anthropic::Client.new

def endless(request)
  loop do
    return CLAUDE.messages.create(**request) # expect: warning "no cap and no backoff"
  rescue Anthropic::Errors::APIError
    sleep 1
  end
end

def counted(request)
  3.times do
    begin
      return CLAUDE.messages.create(**request) # expect: info "up to 3 attempts"
    rescue Anthropic::Errors::APIError
      next
    end
  end
end

def growing(request)
  4.times do |n|
    return CLAUDE.messages.create(**request) # expect: sound
  rescue Anthropic::Errors::APIError
    sleep 2**n + rand
  end
end

def until_present(request)
  text = nil
  text = CLAUDE.messages.create(**request).content.first while text.nil? # expect: warning "no cap and no backoff"
  text
end

def bottomless(request)
  CLAUDE.messages.create(**request) # expect: warning "no cap and no backoff"
rescue Anthropic::Errors::APIError
  bottomless(request)
end
